"""The tables of a setup file. `engine.setup.schema` puts them together."""
