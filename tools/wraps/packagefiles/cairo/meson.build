project('cairo', 'c', version: '1.18.4', license: 'LGPL-2.1-only OR MPL-1.1',
        default_options: ['warning_level=0', 'werror=false'])

subdir('src')
