subdir('proof')
subdir('balance')
