add_executable(two_sets two_sets.c)
lightsout_compile_options(two_sets)
# The baseline gets the processor's own count of bits, as anyone would build it.
target_compile_options(two_sets PRIVATE -march=native)
