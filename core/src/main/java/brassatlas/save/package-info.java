/** What is kept in the browser: the formats, and the decisions between copies, over a small storage interface. */
@NullMarked
package brassatlas.save;

import org.jspecify.annotations.NullMarked;
