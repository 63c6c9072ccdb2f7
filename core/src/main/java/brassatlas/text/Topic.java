package brassatlas.text;

/** A short heading and the sentences under it. */
public record Topic(String title, String text) {}
