<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>brassatlas</groupId>
    <artifactId>brass-atlas</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>assembler</artifactId>

  <dependencies>
    <!-- For the translations. -->
    <dependency>
      <groupId>brassatlas</groupId>
      <artifactId>charts</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
