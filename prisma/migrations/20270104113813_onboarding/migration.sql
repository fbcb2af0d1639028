
CREATE TABLE "Course" (
    "projectId" INTEGER NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "Course_pkey" PRIMARY KEY ("projectId")
);

CREATE TABLE "Sitting" (
    "id" SERIAL NOT NULL,
    "projectId" INTEGER NOT NULL,
    "userId" UUID NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "passed" BOOLEAN NOT NULL,
    "papers" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Sitting_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Waiver" (
    "projectId" INTEGER NOT NULL,
    "userId" UUID NOT NULL,

    CONSTRAINT "Waiver_pkey" PRIMARY KEY ("projectId","userId")
);

CREATE INDEX "Sitting_projectId_userId_idx" ON "Sitting"("projectId", "userId");

ALTER TABLE "Course" ADD CONSTRAINT "Course_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Sitting" ADD CONSTRAINT "Sitting_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Waiver" ADD CONSTRAINT "Waiver_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
