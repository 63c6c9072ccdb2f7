/** The site's own files, as the running page reaches them. */
@NullMarked
package brassatlas.web.site;

import org.jspecify.annotations.NullMarked;
