/** Skeletons, clips and meshes as flat shared arrays, and the sampling and blending over them. */
@NullMarked
package dev.segue.runtime.pose;

import org.jspecify.annotations.NullMarked;
