# The library as WebAssembly, twice: with SIMD, and small for browsers that have none.
# Run from the root of the repository.
OUT := build/wasm
CLANG := clang --target=wasm32-wasi
VERSION := $(shell sed -n 's/^project.lightsout VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
SOURCES := $(filter-out %/avx2.c %/avx512.c %/neon.c %/windows.c,$(sort $(shell find src -name '*.c'))) \
           web/wasm/callbacks.c
API := web/package/src/api.ts
EXPORTS := malloc free $(shell grep -o 'lightsout_[a-z_]*' $(API))

WARNINGS := $(shell sed -n 's/^ *set.warnings \(.*\).$$/\1/p' cmake/options.cmake) \
            $(if $(LIGHTSOUT_WERROR),-Werror)
COMPILE := -std=gnu11 -D_GNU_SOURCE -DNDEBUG -DLO_VERSION='"$(VERSION)"' -Iinclude -Isrc -MMD -MP
FEATURES := -mbulk-memory -msign-ext -mnontrapping-fptoint
# Only the code that a search spends its time in is built twice. The rest is built for size, and is
# linked first, so that its bytes are the same in both and pack into one.
HOT := $(filter $(foreach part,algebra reduce search nearest simd,src/$(part)/%),$(SOURCES))
SHARED := $(patsubst %.c,$(OUT)/shared/%.o,$(filter-out $(HOT),$(SOURCES)))
simd_FLAGS := -msimd128
OPTIMISE := -Oz
$(OUT)/simd/%.o: OPTIMISE := -O2
$(OUT)/simd/src/simd/%.o: OPTIMISE := -O3
# With the stack first, an overflow traps instead of overwriting data.
LINK := -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576 \
        -Wl,--compress-relocations,--max-memory=2147483648 $(EXPORTS:%=-Wl,--export=%)

all: $(OUT)/simd.wasm $(OUT)/scalar.wasm

define objects
$(OUT)/$(1)/%.o: %.c web/wasm/Makefile CMakeLists.txt cmake/options.cmake
	@mkdir -p $$(@D)
	$$(CLANG) $$(COMPILE) $$(WARNINGS) $$(FEATURES) $$(OPTIMISE) $$($(1)_FLAGS) -c $$< -o $$@
-include $(SOURCES:%.c=$(OUT)/$(1)/%.d)
endef
$(foreach name,shared simd scalar,$(eval $(call objects,$(name))))

$(OUT)/simd.wasm: $(SHARED) $(HOT:%.c=$(OUT)/simd/%.o)
$(OUT)/scalar.wasm: $(SHARED) $(HOT:%.c=$(OUT)/scalar/%.o)
$(OUT)/simd.wasm $(OUT)/scalar.wasm: $(API)
	$(CLANG) $(LINK) $(filter %.o,$^) -o $@
