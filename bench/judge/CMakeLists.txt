foreach(program spawn_loop empty)
    add_executable(judge_${program} ${program}.c)
    lightsout_compile_options(judge_${program})
endforeach()
