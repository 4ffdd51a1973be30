# The library as WebAssembly, twice: with SIMD, and small for browsers that have none.
# Run from the root of the repository.
OUT := build/wasm
CLANG := clang --target=wasm32-wasi
VERSION := $(shell sed -n 's/^project.lightsout VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
SOURCES := $(filter-out %/avx2.c %/avx512.c %/neon.c,$(sort $(shell find src -name '*.c'))) \
           web/wasm/callbacks.c
API := web/src/engine/api.ts
EXPORTS := malloc free $(shell grep -o 'lightsout_[a-z_]*' $(API))

WARNINGS := $(shell sed -n 's/^ *set.warnings \(.*\).$$/\1/p' cmake/options.cmake) \
            $(if $(LIGHTSOUT_WERROR),-Werror)
COMPILE := -std=gnu11 -D_GNU_SOURCE -DNDEBUG -DLO_VERSION='"$(VERSION)"' -Iinclude -Isrc -MMD -MP
simd_FLAGS := -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint
# The page carries both builds, so only the code that a search spends its time in is built for speed.
OPTIMISE := -Oz
$(OUT)/simd/src/algebra/%.o: OPTIMISE := -O2
$(OUT)/simd/src/reduce/%.o: OPTIMISE := -O2
$(OUT)/simd/src/search/%.o: OPTIMISE := -O2
$(OUT)/simd/src/nearest/%.o: OPTIMISE := -O2
$(OUT)/simd/src/simd/%.o: OPTIMISE := -O3
# With the stack first, an overflow traps instead of overwriting data.
LINK := -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576 \
        -Wl,--max-memory=2147483648 $(EXPORTS:%=-Wl,--export=%)

all: $(OUT)/simd.wasm $(OUT)/scalar.wasm

define variant
$(OUT)/$(1)/%.o: %.c web/wasm/Makefile CMakeLists.txt cmake/options.cmake
	@mkdir -p $$(@D)
	$$(CLANG) $$(COMPILE) $$(WARNINGS) $$(OPTIMISE) $$($(1)_FLAGS) -c $$< -o $$@
$(OUT)/$(1).wasm: $(SOURCES:%.c=$(OUT)/$(1)/%.o) $(API)
	$$(CLANG) $$(LINK) $$(filter %.o,$$^) -o $$@
-include $(SOURCES:%.c=$(OUT)/$(1)/%.d)
endef
$(foreach name,simd scalar,$(eval $(call variant,$(name))))
