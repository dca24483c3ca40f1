/** Names, numbers and encodings, as people write them. */
@NullMarked
package dev.segue.model.text;

import org.jspecify.annotations.NullMarked;
