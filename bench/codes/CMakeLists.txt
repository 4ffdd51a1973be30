add_executable(two_sets two_sets.c)
lightsout_compile_options(two_sets)
# It is the scalar baseline, with the processor's own count of bits.
target_compile_options(two_sets PRIVATE -march=native -fno-tree-vectorize)
