find_library(csv_library csv REQUIRED)
lampjudge_module(grading lampjudge_explain ${csv_library})
target_compile_definitions(lampjudge_grading PRIVATE LAMPJUDGE_VERSION="${PROJECT_VERSION}")
