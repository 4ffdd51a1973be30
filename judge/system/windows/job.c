#include "judge/system/windows/job.h"

#include "io/system/windows/failure.h"
#include "io/system/windows/handle.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <psapi.h>
#include <winternl.h>

static const double TICK_SECONDS = 1e-7;

/* As the C runtime parses a command line: backslashes are doubled only before a quote. */
static void add_quoted(judge_text *line, const char *word) {
    bool needs_quotes = !*word || strpbrk(word, " \t\n\"");
    judge_text_put(line, needs_quotes ? "\"" : "");
    for (const char *at = word; *at; at++) {
        const char *after_backslashes = at + strspn(at, "\\");
        if (*after_backslashes == '"' || (needs_quotes && !*after_backslashes)) {
            judge_text_put(line, "\\");
        }
        judge_text_add(line, at, 1);
    }
    judge_text_put(line, needs_quotes ? "\" " : " ");
}

/* A relative path would be looked for from our folder, and not from the command's. */
static judge_text command_line(const judge_command *command) {
    judge_text line = {0};
    const char *first = command->words[0];
    char *path = command->folder && strncmp(first, "./", 2) == 0
                     ? judge_format("%s%s", command->folder, first + 1)
                     : judge_format("%s", first);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '\\';
    }
    add_quoted(&line, path);
    free(path);
    for (char **word = command->words + 1; *word; word++) {
        add_quoted(&line, *word);
    }
    return line;
}

static HANDLE hand_down(int stream, bool inherited) {
    HANDLE handle = io_handle_of(stream);
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, inherited ? HANDLE_FLAG_INHERIT : 0);
    return handle;
}

/* Suspended, so that it starts nothing outside the job; in a group of its own, which Ctrl-C does
 * not reach: the judge says when to stop. */
static bool spawn(const judge_command *command, const int streams[3], PROCESS_INFORMATION *made) {
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = hand_down(streams[0], true),
                          .hStdOutput = hand_down(streams[1], true),
                          .hStdError = hand_down(streams[2], true)};
    judge_text line = command_line(command);
    if (command->folder) {
        SetEnvironmentVariableA("TMP", command->folder);
    }
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* a crash opens no window */
    bool started = CreateProcessA(NULL, line.data, NULL, NULL, TRUE,
                                  CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, NULL,
                                  command->folder, &start, made) ||
                   io_windows_failed();
    for (int i = 0; i < 3; i++) {
        hand_down(streams[i], false);
    }
    judge_text_free(&line);
    return started;
}

bool judge_job_start(judge_job *job, const judge_command *command, const int streams[3]) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules = {.BasicLimitInformation.LimitFlags =
                                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    PROCESS_INFORMATION made;
    if (!spawn(command, streams, &made)) {
        return false;
    }
    HANDLE object = CreateJobObjectA(NULL, NULL);
    bool held =
        (object &&
         SetInformationJobObject(object, JobObjectExtendedLimitInformation, &rules, sizeof rules) &&
         AssignProcessToJobObject(object, made.hProcess)) ||
        io_windows_failed();
    if (held) {
        *job = (judge_job){object, made.hProcess};
        ResumeThread(made.hThread);
    } else {
        TerminateProcess(made.hProcess, 1);
        CloseHandle(made.hProcess);
        CloseHandle(object);
    }
    CloseHandle(made.hThread);
    return held;
}

static JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account_of(const judge_job *job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = {0};
    QueryInformationJobObject(job->object, JobObjectBasicAccountingInformation, &account,
                              sizeof account, NULL);
    return account;
}

static double seconds_of(LARGE_INTEGER user, LARGE_INTEGER kernel) {
    return (double)(user.QuadPart + kernel.QuadPart) * TICK_SECONDS;
}

/* The only list that says which threads are waiting for a core. NULL if it cannot be had. */
static char *list_processes(void) {
    static ULONG size = 1 << 18;
    const NTSTATUS too_small = (NTSTATUS)0xC0000004;
    for (;; size *= 2) {
        char *list = judge_resize(NULL, size, 1);
        NTSTATUS status = NtQuerySystemInformation(SystemProcessInformation, list, size, NULL);
        if (NT_SUCCESS(status)) {
            return list;
        }
        free(list);
        if (status != too_small) {
            return NULL;
        }
    }
}

static void count_member(const SYSTEM_PROCESS_INFORMATION *process, judge_census *census) {
    enum { READY = 1, STANDING_BY = 3, ABOUT_TO_BE_READY = 7 };
    const SYSTEM_THREADS *threads = (const void *)(process + 1);
    census->seconds += seconds_of(process->UserTime, process->KernelTime);
    census->resident_bytes += process->VirtualMemoryCounters.WorkingSetSize;
    for (ULONG i = 0; i < process->NumberOfThreads; i++) {
        unsigned state = threads[i].State;
        census->wants_cpu |= (state >= READY && state <= STANDING_BY) || state == ABOUT_TO_BE_READY;
    }
}

judge_census judge_job_census(const judge_job *job) {
    struct {
        DWORD assigned, listed;
        ULONG_PTR ids[JUDGE_MAX_PROCESSES];
    } members = {0};
    QueryInformationJobObject(job->object, JobObjectBasicProcessIdList, &members, sizeof members,
                              NULL);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = account_of(job);
    judge_census census = {.alive = account.ActiveProcesses};
    char *list = list_processes();
    for (const char *at = list; at;) {
        const SYSTEM_PROCESS_INFORMATION *process = (const void *)at;
        for (DWORD i = 0; i < members.listed; i++) {
            if (members.ids[i] == (ULONG_PTR)process->UniqueProcessId) {
                count_member(process, &census);
            }
        }
        at = process->NextEntryOffset ? at + process->NextEntryOffset : NULL;
    }
    free(list);
    /* The account also has the processes that have ended. */
    double seconds = seconds_of(account.TotalUserTime, account.TotalKernelTime);
    census.seconds = seconds > census.seconds ? seconds : census.seconds;
    return census;
}

void judge_job_end(judge_job *job, judge_watch *watch) {
    enum { PATIENCE_MS = 5000, ERROR_SEVERITY = 0xC, NOT_INSTALLED = 9009 };
    DWORD code = 0;
    GetExitCodeProcess(job->leader, &code);
    TerminateJobObject(job->object, 1);
    WaitForSingleObject(job->leader, PATIENCE_MS);
    for (int waited = 0; account_of(job).ActiveProcesses > 0 && waited < PATIENCE_MS; waited++) {
        Sleep(1);
    }
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(job->leader, &memory, sizeof memory);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = account_of(job);
    judge_watch_end(watch, seconds_of(account.TotalUserTime, account.TotalKernelTime),
                    memory.PeakWorkingSetSize);
    /* Where Python is missing, Windows has a stub of that name that exits so. */
    if (watch->run.ending == JUDGE_EXITED && code == NOT_INSTALLED) {
        watch->run = (judge_run){.ending = JUDGE_UNSTARTED, .code = ENOENT};
    } else if (watch->run.ending == JUDGE_EXITED) {
        watch->run.ending = code >> 28 == ERROR_SEVERITY ? JUDGE_SIGNALLED : JUDGE_EXITED;
        watch->run.code = (int)code;
    }
    CloseHandle(job->leader);
    CloseHandle(job->object);
    *job = (judge_job){0};
}
