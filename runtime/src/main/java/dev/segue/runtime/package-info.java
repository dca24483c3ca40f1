/**
 * What a game embeds: load an {@link dev.segue.runtime.Archetype}, give each character an {@link
 * dev.segue.runtime.EntityRigController}, and update it once a frame.
 */
@NullMarked
package dev.segue.runtime;

import org.jspecify.annotations.NullMarked;
