/**
 * Finds what is wrong with an archetype and its assets, each fault at its line and with a remedy.
 */
@NullMarked
package dev.segue.model.validation;

import org.jspecify.annotations.NullMarked;
