// `kmeans-kit/charts`: apart from the main entry, so that only those who plot load the plotting library.
export * from '@kmeans-kit/charts';
