project('pixman', 'c', version: '0.44.0', license: 'MIT',
        default_options: ['warning_level=0', 'werror=false'])

subdir('pixman')
