<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream insists on a domain and a homepage. The project has neither, so both are reserved names. -->
<!-- The German texts are machine-made. -->
<component type="desktop-application">
  <id>org.example.fabricscope</id>
  <name>Fabricscope</name>
  <summary>Investigate a GPU cloud, from job to fabric path</summary>
  <summary xml:lang="de">Eine GPU-Cloud untersuchen, vom Job bis zum Pfad durch die Fabric</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Type a job id and see its nodes and GPUs, the fabric links that its traffic crosses, and their telemetry on one
      time axis. Fabricscope reads Slurm, Kubernetes, InfiniBand, Ethernet and Prometheus data, live or from files,
      into a case that opens with no network.
    </p>
    <p xml:lang="de">
      Geben Sie eine Job-ID ein, und Sie sehen die Knoten und GPUs des Jobs, die Verbindungen, über die sein Verkehr
      läuft, und deren Messwerte auf einer Zeitachse. Fabricscope liest Daten aus Slurm, Kubernetes, InfiniBand,
      Ethernet und Prometheus, live oder aus Dateien, in einen Fall ein, der sich ohne Netzwerk öffnen lässt.
    </p>
  </description>
  <url type="homepage">https://fabricscope.invalid/</url>
  <launchable type="desktop-id">fabricscope.desktop</launchable>
  <provides>
    <binary>fabricscope</binary>
    <binary>fabricscope-cli</binary>
    <mediatype>application/x-fabricscope-case</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
