unit_tests += {'core/geometry': [], 'core/puzzle': []}
