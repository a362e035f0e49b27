"""The routes and the words that every seated game shares."""
