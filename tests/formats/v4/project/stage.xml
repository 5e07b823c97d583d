<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1400" height="700" budget="3700" heft="100" format="3" id="065170c8-3325-4ded-9cc1-c93e088ee1b6" name="El bus escolar" hint="¿Qué figura no se deforma aunque sus esquinas sean bisagras?" hint2="Tiende el camino con plataformas y sostén cada una de sus uniones con triángulos de barras." hint3="Pon un triángulo de casi 2 m de alto sobre cada plataforma y une todas las puntas con barras." idea="Los triángulos reparten el peso hasta las orillas, y cuanto más alta es la armadura, menos fuerza soportan sus barras largas." story="¡La tormenta se llevó el puente y hoy es el paseo de fin de año! El bus escolar espera en la orilla con toda la clase a bordo. Construye un puente de madera, por arriba o por abajo, para que cruce el barranco.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="160" minlength="30" number="50" price="15" breakforce="130000" metreprice="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="125" minlength="30" number="14" price="60" breakforce="70000" metreprice="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="180" posy="299" radiusposx="195" radiusposy="299" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1300" posy="305" radiusposx="1340" radiusposy="305" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="260" posy="360" radiusposx="270" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1140" posy="360" radiusposx="1150" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="280" posy="480" radiusposx="290" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1120" posy="480" radiusposx="1130" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="355"/>
            <Vertex posx="260" posy="355"/>
            <Vertex posx="262" posy="378"/>
            <Vertex posx="248" posy="402"/>
            <Vertex posx="255" posy="431"/>
            <Vertex posx="250" posy="458"/>
            <Vertex posx="280" posy="474"/>
            <Vertex posx="286" posy="500"/>
            <Vertex posx="304" posy="528"/>
            <Vertex posx="312" posy="566"/>
            <Vertex posx="350" posy="597"/>
            <Vertex posx="372" posy="634"/>
            <Vertex posx="438" posy="660"/>
            <Vertex posx="486" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1140" posy="355"/>
            <Vertex posx="1400" posy="355"/>
            <Vertex posx="1400" posy="700"/>
            <Vertex posx="930" posy="700"/>
            <Vertex posx="968" posy="668"/>
            <Vertex posx="1022" posy="648"/>
            <Vertex posx="1058" posy="606"/>
            <Vertex posx="1086" posy="584"/>
            <Vertex posx="1094" posy="540"/>
            <Vertex posx="1116" posy="508"/>
            <Vertex posx="1120" posy="474"/>
            <Vertex posx="1146" posy="460"/>
            <Vertex posx="1154" posy="424"/>
            <Vertex posx="1141" posy="396"/>
            <Vertex posx="1138" posy="374"/>
        </Terrain>
    </TerrainCollection>
    <Vehicle kind="bus" heading="right" mass="2000" force="7000" speed="2.5" wagons="0"/>
</Stage>
