/**
 * What a game embeds: load an {@link dev.segue.runtime.Archetype}, build each character with {@link
 * dev.segue.runtime.EntityRigBuilder}, and update its controller once a frame.
 */
@NullMarked
package dev.segue.runtime;

import org.jspecify.annotations.NullMarked;
