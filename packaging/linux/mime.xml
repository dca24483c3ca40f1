<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-segue-archetype">
    <comment>Segue archetype</comment>
    <sub-class-of type="application/json"/>
    <icon name="segue"/>
    <glob pattern="*.archetype.json"/>
  </mime-type>
  <mime-type type="application/x-segue-trace">
    <comment>Segue trace</comment>
    <sub-class-of type="text/plain"/>
    <icon name="segue"/>
    <glob pattern="*.trace.jsonl"/>
  </mime-type>
</mime-info>
