/** The entry points of the page and of the embed. */
@NullMarked
package brassatlas.web;

import org.jspecify.annotations.NullMarked;
