lampjudge_library(grading_libraries csv)
lampjudge_module(grading lampjudge_explain grading_libraries)
target_compile_definitions(lampjudge_grading PRIVATE LAMPJUDGE_VERSION="${PROJECT_VERSION}")
