/** Asset files: reading and writing each, and following an archetype's references to the rest. */
@NullMarked
package dev.segue.model.asset;

import org.jspecify.annotations.NullMarked;
