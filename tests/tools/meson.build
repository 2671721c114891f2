unit_tests += {'tools/diagnosis': [tools_dep]}
