"""The REST API and its schema."""

from deckwright.settings.security import WAYS_TO_SIGN_IN

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": WAYS_TO_SIGN_IN,
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PAGINATION_CLASS": "base.web.rest.Pagination",
    "DEFAULT_PARSER_CLASSES": [
        "base.web.json_bodies.JSONParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "base.web.rest.answer_error",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Deckwright",
    "DESCRIPTION": "Cards, decks, verdicts and simulations, in the same JSON as the command line.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "base.web.schema.add_refusals",
    ],
    "SCHEMA_PATH_PREFIX": "/api",
    "ENUM_NAME_OVERRIDES": {"PlayerEnum": "simulator.runs.options.PLAYERS"},
}
