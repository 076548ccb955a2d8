"""Where Django's admin is given our own site."""

from django.apps import AppConfig
from django.contrib.admin import apps as admin


class AccountsConfig(AppConfig):
    name = "deckwright.accounts"


class AdminConfig(admin.AdminConfig):
    default = False
    default_site = "deckwright.accounts.admin_site.StaffSite"
