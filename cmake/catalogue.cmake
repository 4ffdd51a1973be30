# Script: turns the Korean .po files into one C string of "english\0korean\0" pairs. A .po string
# is already a C literal, so the build needs no gettext tool.
file(GLOB_RECURSE files ${PO_DIR}/*.po)
set(pairs "")
foreach(path IN LISTS files)
    file(READ ${path} text)
    string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
    # Korean has one plural form, which is filed under the English singular.
    string(REGEX REPLACE "\nmsgid_plural [^\n]*(\n\"[^\n]*)*" "" text "${text}")
    string(REGEX REPLACE "\nmsg(id|str|str\\[0\\]) " "\n\"\\\\0\" " text "${text}")
    string(APPEND pairs "${text}")
endforeach()
file(WRITE ${OUTPUT} "#include \"i18n/catalogue.h\"\n"
     "const char i18n_korean[] = \"\"${pairs};\n"
     "const size_t i18n_korean_size = sizeof i18n_korean;\n")
