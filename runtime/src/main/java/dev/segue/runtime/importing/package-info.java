/** Reads glTF 2.0 files into models, from the local disk alone. */
@NullMarked
package dev.segue.runtime.importing;

import org.jspecify.annotations.NullMarked;
