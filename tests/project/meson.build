test('rules', find_program('python3'), args: files('test_project.py'), suite: 'project')

if not get_option('window')
  subdir_done()
endif

desktop_validator = find_program('desktop-file-validate', required: false)
if desktop_validator.found()
  test('desktop-file', desktop_validator, args: desktop_file, suite: 'project')
endif

appstream = find_program('appstreamcli', required: false)
if appstream.found()
  # Newer validators ask for a home page, which the project does not have.
  lenient = appstream.version().version_compare('>= 1.0') ? '--override=url-homepage-missing=info' : []
  test('metainfo', appstream,
    args: ['validate', '--no-net', lenient, metainfo_file],
    suite: 'project',
  )
endif
