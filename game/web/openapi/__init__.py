"""Writes the API's OpenAPI file from the routes' contracts and structs. A running hall never imports it."""
