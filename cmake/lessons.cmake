# Script: turns the files under lessons/ into the table of cli/explain/material.h.
file(GLOB names RELATIVE ${LESSONS_DIR} ${LESSONS_DIR}/endings/*.txt ${LESSONS_DIR}/programs/*.*)
set(rows "")
foreach(name IN LISTS names)
    file(READ ${LESSONS_DIR}/${name} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(REPLACE "\\x0d" "" bytes "${bytes}")
    string(APPEND rows "    {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"cli/explain/material.h\"\n"
     "const cli_lesson_file cli_lesson_files[] = {\n${rows}    {0},\n};\n")
