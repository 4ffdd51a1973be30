"""The project as other projects use it: installed and moved, or fetched from git."""
import os
import shutil
import subprocess

from harness import ROOT, CommandTest

PROJECT = """cmake_minimum_required(VERSION 3.21)
project(user C)
{finding}
add_executable(user grid.c)
target_link_libraries(user PRIVATE lightsout::lightsout)
"""


class Users(CommandTest):
    def call(self, *command, **variables):
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True,
                              cwd=self.folder, env={**os.environ, **variables})
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def build(self, source, folder, *options):
        """Unoptimised, which takes a third of the time."""
        self.call("cmake", "-S", source, "-B", folder, "-DCMAKE_BUILD_TYPE=None", *options)
        self.call("cmake", "--build", folder, "--parallel", os.cpu_count())

    def build_user(self, finding, *options):
        shutil.copy(ROOT / "examples" / "grid.c", self.folder)
        self.write("CMakeLists.txt", PROJECT.format(finding=finding))
        self.build(".", "user", *options)
        self.assertIn("15 presses", self.call("user/user"))

    def test_an_installed_tree_works_after_a_move(self):
        self.build(ROOT, "build")
        self.call("cmake", "--install", "build", "--prefix", self.folder / "first")
        shutil.rmtree(self.folder / "build")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.assertIn("15번", self.call(prefix / "bin/lightsout", "solve", "--size=5", "--lang=ko"))
        self.build_user("find_package(lightsout REQUIRED)", f"-DCMAKE_PREFIX_PATH={prefix}")
        description = next(prefix.rglob("lightsout.pc"))
        for compiler, linking in (("cc", []), ("c++", []), ("cc", ["--static"])):
            flags = self.call("pkg-config", "--cflags", "--libs", *linking, description).split()
            self.call(compiler, "grid.c", *flags, *linking, "-o", "linked")
            self.assertIn("15 presses",
                          self.call("./linked", LD_LIBRARY_PATH=str(description.parents[1])))
        self.load_a_pack(prefix, description.parent)

    def load_a_pack(self, prefix, descriptions):
        pack = self.write("levels.json", self.call(prefix / "bin/lightsout", "generate",
                                                   "--states=3", "--par=6", "--levels=4"))
        shutil.copy(ROOT / "examples" / "files" / "pack.c", self.folder)
        project = PROJECT.format(finding="find_package(lightsout REQUIRED COMPONENTS files)")
        self.write("CMakeLists.txt",
                   project.replace("grid.c", "pack.c").replace("::lightsout", "::files"))
        self.build(".", "loader", f"-DCMAKE_PREFIX_PATH={prefix}")
        flags = self.call("pkg-config", "--cflags", "--libs", "lightsout-files",
                          PKG_CONFIG_PATH=str(descriptions)).split()
        self.call("cc", "pack.c", *flags, "-o", "linked")
        for program in ("loader/user", "./linked"):
            self.assertEqual(self.call(program, pack, LD_LIBRARY_PATH=str(descriptions.parent)),
                             "par 6, solved in 6 presses\n" * 4)

    def test_fetch_content_builds_the_library_alone(self):
        commit = self.call("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        self.build_user(f"""include(FetchContent)
            FetchContent_Declare(lightsout GIT_REPOSITORY "{ROOT.as_uri()}" GIT_TAG {commit})
            FetchContent_MakeAvailable(lightsout)""")
        cache = (self.folder / "user" / "CMakeCache.txt").read_text()
        self.assertNotRegex(cache, "JANSSON|PNG_|NCURSES|CMOCKA")
        self.call("cmake", "-DCMAKE_BUILD_TYPE=", "user")
        flags, = (self.folder / "user").rglob("lightsout_objects.dir/flags.make")
        self.assertIn("-O3", flags.read_text())
