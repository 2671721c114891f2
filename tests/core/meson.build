unit_tests += {'core/geometry': [], 'core/puzzle': [], 'core/save': []}
