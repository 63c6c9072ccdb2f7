/** The entry points of the page and of the studio. */
@NullMarked
package brassatlas.web;

import org.jspecify.annotations.NullMarked;
