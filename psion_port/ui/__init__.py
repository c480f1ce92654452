"""The Psion look: fonts, dialogs, menus, messages, help and the base of every program."""
