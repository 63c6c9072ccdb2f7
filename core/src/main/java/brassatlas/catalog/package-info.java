/** What is published, the atlas and the dailies: their files, and how the page loads the little that it needs. */
@NullMarked
package brassatlas.catalog;

import org.jspecify.annotations.NullMarked;
