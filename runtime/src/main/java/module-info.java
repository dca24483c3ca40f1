/** The controller and the rig that games embed. */
module dev.segue.runtime {
  requires transitive dev.segue.model;
  requires transitive org.joml;
  requires static transitive org.jspecify;

  exports dev.segue.runtime;
  exports dev.segue.runtime.character;
  exports dev.segue.runtime.procedural;
  exports dev.segue.runtime.state;
}
