<?xml version="1.0" ?>
<Stage setting="sunset" gravity="9.8" maxtime="0" a="116640" b="60" c="1676" d="2" width="1000" height="600" format="2" id="c6ef2313-8ace-5549-afce-9d56a5d6cfa5" name="¡Tres, dos, uno!" hint="La pelota está quieta en un suelo plano. ¿Desde dónde hay que empujarla para que salte?" hint2="Un cohete empuja hacia donde apunta." hint3="Pon un cohete detrás de la pelota y, sin soltar el botón, arrastra hacia ella para apuntarlo." idea="Un cohete lanza gas hacia atrás, y el gas lo empuja hacia adelante: acción y reacción.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="2" strength="200" number="2" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="260" posy="400" radiusposx="275" radiusposy="400" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="850" posy="478" radiusposx="905" radiusposy="478" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="320"/>
            <Vertex posx="45" posy="330"/>
            <Vertex posx="65" posy="360"/>
            <Vertex posx="65" posy="415"/>
            <Vertex posx="380" posy="415"/>
            <Vertex posx="447" posy="405"/>
            <Vertex posx="516" posy="380"/>
            <Vertex posx="534" posy="392"/>
            <Vertex posx="510" posy="425"/>
            <Vertex posx="465" posy="465"/>
            <Vertex posx="470" posy="530"/>
            <Vertex posx="530" posy="565"/>
            <Vertex posx="590" posy="545"/>
            <Vertex posx="628" posy="455"/>
            <Vertex posx="650" posy="448"/>
            <Vertex posx="725" posy="525"/>
            <Vertex posx="830" posy="540"/>
            <Vertex posx="912" posy="525"/>
            <Vertex posx="935" posy="300"/>
            <Vertex posx="916" posy="178"/>
            <Vertex posx="840" posy="102"/>
            <Vertex posx="850" posy="72"/>
            <Vertex posx="920" posy="60"/>
            <Vertex posx="1000" posy="85"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
</Stage>
