"""The site's routes."""

urlpatterns: list[object] = []
