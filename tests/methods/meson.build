unit_tests += {'methods/chart': [methods_dep], 'methods/timeline': [methods_dep]}
