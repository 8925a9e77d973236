<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.martlet.Explorer</id>
  <name>Martlet</name>
  <summary>Use Swift libraries from .NET</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Open a Swift package or framework, see each declaration beside the C# that it becomes, choose what to bind, and
      build. The saved project replays on the command line and in a .NET build.
    </p>
  </description>
  <launchable type="desktop-id">martlet-explorer.desktop</launchable>
  <provides>
    <binary>martlet</binary>
    <binary>martlet-explorer</binary>
    <mediatype>application/x-martlet-project+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
