# After changing a string, run po/update.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
