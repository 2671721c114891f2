unit_tests += {'tools/diagnosis': [tools_dep], 'tools/generator': [tools_dep]}
