/**
 * The assets that people edit, as immutable records. Make them with {@code builder()} and change
 * them with their {@code with} methods: records gain components, so their constructors are not API.
 */
@NullMarked
package dev.segue.model;

import org.jspecify.annotations.NullMarked;
