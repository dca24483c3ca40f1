/** The Rig policy page: IK, the foot lock and the breath. */
@NullMarked
package dev.segue.editor.policy;

import org.jspecify.annotations.NullMarked;
