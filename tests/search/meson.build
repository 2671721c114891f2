unit_tests += {'search/search': [search_dep], 'search/checkpoints': [search_dep]}
