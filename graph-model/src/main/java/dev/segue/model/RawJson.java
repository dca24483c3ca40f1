package dev.segue.model;

import dev.segue.model.json.JsonText;

/**
 * A JSON value that the model carries without reading it.
 *
 * @param text one whole JSON value
 */
@JsonText
public record RawJson(String text) {}
