find_library(csv_library csv REQUIRED)
lampjudge_module(grading lampjudge_explain ${csv_library})
